// A folder as an indented tree. Subfolders that do not fit are folded into one row, with a count of their files.
import { spellParameter } from '../call.ts'
import { abridge, HashlineError } from '../errors.ts'
import type { ProjectPath } from '../ports.ts'
import { isOverdrawn, spend, takeFitting } from './budget.ts'
import type { Room } from './page.ts'

/** Past this a listing stops, so that a home folder answers soon. */
const MAX_ENTRIES = 200_000
const INDENT = '  '

interface TreeNode {
  name: string
  kind: ProjectPath['kind']
  /** At any depth. */
  files: number
  hasIgnored: boolean
  children: Map<string, TreeNode>
}

export interface Tree {
  root: TreeNode
  /** Why it holds less than all that is in the folder. */
  shortfall?: string
}

const nodeOf = (name: string, kind: TreeNode['kind']): TreeNode => ({
  name,
  kind,
  files: 0,
  hasIgnored: false,
  children: new Map(),
})

export async function treeOf(entries: AsyncIterable<ProjectPath>): Promise<Tree> {
  const root = nodeOf('', 'folder')
  let count = 0
  let shortfall: string | undefined
  for await (const { path, kind, isUnopened } of entries) {
    if (++count > MAX_ENTRIES) return { root, shortfall: 'There are more, too many to count.' }
    if (isUnopened) shortfall = 'This host lists one level at a time.'
    const names = path.split('/')
    // The index of a repository above the folder has no place in it.
    if (names[0] === '..') continue
    if (!path) throw new HashlineError('E_ACCESS', 'The folder cannot be listed. Check its permissions.')
    let node = root
    for (const [depth, name] of names.entries()) {
      const isLast = depth === names.length - 1
      if (kind === 'ignored') node.hasIgnored = true
      else if (kind === 'file' || kind === 'link') node.files++
      if (isLast && kind === 'ignored') break
      if (!node.children.has(name)) node.children.set(name, nodeOf(name, isLast ? kind : 'folder'))
      node = node.children.get(name)!
    }
  }
  return { root, shortfall }
}

interface TreeRow {
  /** With its indentation, and a slash after a folder's name. */
  label: string
  depth: number
  isHidden: boolean
  node: TreeNode
  /** Set once the folder is opened. */
  inside?: TreeRow[]
}

/** Up to `limit` rows, from the folder's own entry `start` on. */
export function printTree(path: string, { root, shortfall }: Tree, start: number, limit: number, room: Room): string {
  const all = rowsIn({ node: root, depth: -1, isHidden: false })
  if (start && start >= all.length) {
    const cause = `"offset" is ${start + 1}, past the end: ${abridge(path)} has ${all.length} entries.`
    throw new HashlineError('E_BAD_SHAPE', cause)
  }
  let budget = { ...room.budget, lines: Math.min(room.budget.lines, limit) }
  const { taken } = takeFitting(all.values().drop(start).map(printFolded), budget)
  const top = all.slice(start, start + taken.length)
  budget = spend(budget, taken)

  // The first to open are near the top, not hidden, and tell of many files in few rows.
  const weight = ({ node, depth, isHidden }: TreeRow) =>
    (node.children.size * 2 ** depth * (isHidden ? 16 : 1)) / Math.sqrt(node.files)
  const folded = top.filter(({ node }) => node.files)
  let isFolded = false
  for (let row; (row = folded.sort((a, b) => weight(b) - weight(a)).pop());) {
    const inside = rowsIn(row)
    const left = spend(budget, inside.map(printFolded))
    if (isOverdrawn(left)) {
      isFolded = true
      continue
    }
    budget = left
    row.inside = inside
    folded.push(...inside.filter(({ node }) => node.files))
  }

  const end = start + top.length
  const notes = [`${root.files} file(s)${root.hasIgnored ? ', besides ignored ones' : ''}.`]
  if (shortfall) notes.push(shortfall)
  if (isFolded) notes.push('Read a folder with a count to open it.')
  if (end < all.length) {
    const offset = spellParameter(room.tools, 'offset', end + 1)
    notes.push(`Showing entries ${start + 1}-${end} of ${all.length}. Use ${offset} to continue.`)
  }
  return [...top.flatMap(printOpened), `[${notes.join(' ')}]`].join('\n')
}

/** Folders first. One that holds only another shares its row. */
function rowsIn(folder: Omit<TreeRow, 'label'>): TreeRow[] {
  const depth = folder.depth + 1
  const isFolder = ({ kind }: TreeNode) => kind === 'folder' || kind === 'unreadable'
  const shown = ({ children }: TreeNode) => [...children.values()].filter((node) => node.files || !node.hasIgnored)
  return shown(folder.node)
    .sort((a, b) => Number(isFolder(b)) - Number(isFolder(a)) || (a.name < b.name ? -1 : 1))
    .map((node) => {
      let { name } = node
      for (let inside; (inside = shown(node)).length === 1 && isFolder(inside[0]!);) {
        node = inside[0]!
        name += `/${node.name}`
      }
      const label = INDENT.repeat(depth) + quoted(isFolder(node) ? `${name}/` : name)
      return { label, depth, isHidden: folder.isHidden || name.startsWith('.'), node }
    })
}

/** A name must not pass for indentation, a note or further rows. */
const quoted = (name: string) => (/^[\s"]|\s$|\p{Cc}|[\u2028\u2029│]/u.test(name) ? JSON.stringify(name) : name)

function printFolded({ label, node: { kind, files } }: TreeRow): string {
  if (kind === 'link') return `${label} (link)`
  if (kind === 'unreadable') return `${label} (cannot be read)`
  return files ? `${label} (${files} file${files === 1 ? '' : 's'})` : label
}

const printOpened = (row: TreeRow): string[] =>
  row.inside ? [row.label, ...row.inside.flatMap(printOpened)] : [printFolded(row)]
