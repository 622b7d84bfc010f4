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
const anchored = (pattern: string): string => (pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`)

const pathIn = (folder: string, path: string): string => relative(folder, path).replaceAll(sep, '/')

function fromAttributes(path: string, folders: readonly string[]): string | undefined {
  const repository = findRepository(dirname(path))
  const own = folders.slice(Math.max(0, folders.indexOf(repository?.root ?? '')))
  const sources = own.map((folder) => ({ folder, file: join(folder, '.gitattributes') }))
  if (repository) sources.push({ folder: repository.root, file: join(repository.commonFolder, 'info', 'attributes') })
  const macros = new Map([['binary', ['-text']]])
  const applied: string[] = []
  for (const { folder, file } of sources) {
    for (const line of linesOf(file)) {
      const [, quoted, bare, list] = /^(?:"(.+?)"|([^#!\s]\S*))\s+(.*)/.exec(line) ?? []
      const [pattern, attributes] = [quoted ?? bare, list?.split(/\s+/) ?? []]
      if (pattern?.startsWith('[attr]')) macros.set(pattern.slice('[attr]'.length), attributes)
      else if (pattern && pathMatcher(asBytes(anchored(pattern)))(asBytes(pathIn(folder, path))))
        applied.push(...attributes)
    }
  }
  const expanded = applied.flatMap((attribute) => macros.get(attribute) ?? attribute)
  const last = (name: string) => expanded.findLast((attribute) => attribute.replaceAll(/^[-!]|=.*/g, '') === name)
  return last('text') === '-text' ? undefined : last('eol')?.split('=')[1]
}

/** EditorConfig has braces and ranges of numbers, and its `**` crosses folders within a name too. */
function isInSection(section: string, path: string): boolean {
  const numbers = path.match(/\d+/g) ?? []
  const glob = anchored(section)
    .replaceAll(/(?<=[^/])\*\*|\*\*(?=[^/])/g, '{*,*/**/*}')
    .replaceAll(/\{(-?\d+)\.\.(-?\d+)\}/g, (_, min: string, max: string) => {
      const inRange = numbers.filter((number) => Number(number) >= Number(min) && Number(number) <= Number(max))
      return `{${[min, ...inRange].join()}}`
    })
  return (expandBraces(glob) ?? []).some((each) => pathMatcher(each)(path))
}

function fromEditorConfig(path: string, folders: readonly string[]): string | undefined {
  let ending: string | undefined
  for (const folder of folders) {
    let isMatch: boolean | undefined
    for (const line of linesOf(join(folder, '.editorconfig'))) {
      const section = /^\[(.+)\]$/.exec(line)?.[1]
      const [key, value] = line.toLowerCase().split(/\s*=\s*/)
      if (section) isMatch = isInSection(section, pathIn(folder, path))
      else if (isMatch === undefined && key === 'root' && value === 'true') ending = undefined
      else if (isMatch && key === 'end_of_line') ending = value
    }
  }
  return ending
}
