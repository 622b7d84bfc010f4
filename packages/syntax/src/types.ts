/** Lines `start` to `end` became lines `newStart` to `newEnd`. All are 0-based, and the ends are exclusive. */
export interface Hunk {
  start: number
  end: number
  newStart: number
  newEnd: number
}

export interface EditedText {
  /** Empty for a new file. */
  before: string
  after: string
  hunks: readonly Hunk[]
}

export interface SyntaxFault {
  /** 0-based, in the file after the edit. */
  line: number
  message: string
  /** The file was broken before the edit, and still is. */
  isOld?: true
}

export interface SyntaxReport {
  /** The errors that the file gained, or else the first that it still has. If there are none, the whole file passed. */
  errors: SyntaxFault[]
  /** No parser read the file: only its brackets were counted. */
  bracketsOnly?: true
}

/** An error as a parser gives it. */
export interface Problem extends SyntaxFault {
  /** Set if the parser knows only that the error lies between `line` and this one. */
  lastLine?: number
}

/** Takes text with LF line endings and no BOM. Gives its problems in order, or only the first. */
export type Parse = (text: string) => Problem[] | Promise<Problem[]>

export interface Language {
  /**
   * The way to read a file, then looser ways that may explain its errors. None if it only has the language's name, as
   * a template does.
   */
  dialects(path: string, text: string, before: string): Parse[]
  /** Empties comments and strings, keeping the lines, so that brackets can be counted. */
  codeOf?(this: void, text: string): string
  /** Whether these changes lie in the parts of the file that are read, if that is not all of it. */
  reads?(text: string, hunks: readonly Hunk[]): boolean
  /** The grammar rejects some valid code, so a complaint that it already had about the file proves nothing. */
  hasGaps?: true
  bracketsOnly?: true
}
