import { type Call, toolNamesOf } from '../call.ts'
import { findEncoding } from '../encodings/find.ts'
import { abridge, type HashlineError } from '../errors.ts'
import type { Template, View } from '../plan/view.ts'
import type { FileHandle } from '../ports.ts'
import type { Sheet } from '../present/sheet.ts'
import type { TouchedFile } from '../results.ts'
import type { Row } from '../results.ts'
import type { FileEvent } from '../state/events.ts'
import type { FileState } from '../state/file-state.ts'
import { encodeUtf8 } from '../text/bytes.ts'
import { Text } from '../text/text.ts'
import { pathOfHandle } from './disk.ts'
import type { AgentJournal, FileRecord } from './records.ts'
import { show } from './showing.ts'

/** One call's hold on one locked file. */
export class OpenFile {
  /** As the call wrote it. */
  readonly path: string
  readonly handle: FileHandle
  readonly record: FileRecord
  readonly agent: AgentJournal
  readonly call: Call
  /** The version on disk when it was last looked at. Undefined if the file was absent. */
  version: string | undefined
  mode: number | undefined
  template: Template | undefined
  /** Why it cannot be read or edited: it is absent, a folder, binary or too large. */
  problem: HashlineError | undefined

  constructor(path: string, handle: FileHandle, record: FileRecord, agent: AgentJournal, call: Call) {
    this.path = path
    this.handle = handle
    this.record = record
    this.agent = agent
    this.call = call
  }

  /** The path, short enough for a message. */
  get name(): string {
    return abridge(this.path)
  }

  get state(): FileState {
    return this.record.journal.state
  }

  get text(): Text {
    return this.state.text
  }

  get view(): View {
    const { path, name, state, call, problem } = this
    const { text, anchors, changes, questions } = state
    return {
      key: this.handle.key,
      realPath: pathOfHandle(this.handle),
      template: this.template,
      path,
      name,
      problem,
      text,
      encoding: this.record.encoding,
      anchors,
      changes,
      questions,
      seen: state.seenBy(call.agent),
      memory: this.agent.state,
      call,
      tools: toolNamesOf(call),
    }
  }

  /** The same hold for a call that may rely on all that has been shown so far. */
  inLaterStep(): OpenFile {
    const later = new OpenFile(this.path, this.handle, this.record, this.agent, { ...this.call, step: undefined })
    return Object.assign(later, { problem: this.problem, template: this.template })
  }

  /** Readies a file that is absent to be created in this way. */
  async follow(template: Template): Promise<void> {
    this.template = template
    this.mode = template.mode
    this.record.encoding = await findEncoding(new Uint8Array(), template.encoding)
    this.state.adopt(Text.of(encodeUtf8(template.hasBom ? '\uFEFF' : '')))
  }

  touched(isSeenWhole?: boolean): TouchedFile {
    return { path: pathOfHandle(this.handle), version: this.version, isSeenWhole }
  }

  /** Anchors a sheet's lines and counts them as seen. It stops early if the file has no anchor left. */
  show(sheet: Sheet): Row[] {
    return show(this, sheet)
  }

  /** `result` is the text that the event leads to, if the caller has it. */
  log(event: FileEvent, result?: Text): void {
    this.record.journal.record(event, result)
  }
}
