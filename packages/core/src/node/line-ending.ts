import { dirname, join, relative, sep } from 'node:path'
import { expandBraces } from '../paths/wildcards.ts'
import { asBytes, pathMatcher } from './git/ignore-rules.ts'
import { findRepository, readText } from './git/repository.ts'

const ENDINGS = new Map([
  ['lf', '\n'],
  ['crlf', '\r\n'],
])

/** The line ending that a project asks for in a new file. Git's attributes win, since git would convert to them. */
export function lineEndingFor(path: string): string | undefined {
  const folders = [dirname(path)]
  while (dirname(folders[0]!) !== folders[0]) folders.unshift(dirname(folders[0]!))
  return ENDINGS.get(fromAttributes(path, folders) ?? '') ?? ENDINGS.get(fromEditorConfig(path, folders) ?? '')
}

const linesOf = (file: string) =>
  readText(file)
    .split('\n')
    .map((line) => line.trim())

/** In both kinds of file, a pattern with no slash stands for a name at any depth. */
function matches(pattern: string, folder: string, path: string): boolean {
  const anchored = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`
  return pathMatcher(asBytes(anchored))(asBytes(relative(folder, path).replaceAll(sep, '/')))
}

function fromAttributes(path: string, folders: readonly string[]): string | undefined {
  const repository = findRepository(dirname(path))
  const sources = folders
    .slice(Math.max(0, folders.indexOf(repository?.root ?? '')))
    .map((folder) => [folder, join(folder, '.gitattributes')])
  if (repository) sources.push([repository.root, join(repository.commonFolder, 'info', 'attributes')])
  let ending: string | undefined
  let isText = true
  for (const [folder, file] of sources) {
    for (const line of linesOf(file!)) {
      const [, quoted, bare, attributes = ''] = /^(?:"(.+?)"|([^#!\s]\S*))\s+(.*)/.exec(line) ?? []
      if (!attributes || !matches((quoted ?? bare)!, folder!, path)) continue
      for (const attribute of attributes.split(/\s+/)) {
        if (/^[-!]?eol\b/.test(attribute)) ending = attribute.split('=')[1]
        if (/^([-!]?text\b|binary$)/.test(attribute)) isText = attribute !== '-text' && attribute !== 'binary'
      }
    }
  }
  return isText ? ending : undefined
}

function fromEditorConfig(path: string, folders: readonly string[]): string | undefined {
  let ending: string | undefined
  for (const folder of folders) {
    let isMatch: boolean | undefined
    for (const line of linesOf(join(folder, '.editorconfig'))) {
      const section = /^\[(.+)\]$/.exec(line)?.[1]?.replaceAll(/\*\*(?=[^/])/g, '**/*')
      const [key, value] = line.toLowerCase().split(/\s*=\s*/)
      if (section) isMatch = (expandBraces(section) ?? []).some((pattern) => matches(pattern, folder, path))
      else if (isMatch === undefined && key === 'root' && value === 'true') ending = undefined
      else if (isMatch && key === 'end_of_line') ending = value
    }
  }
  return ending
}
