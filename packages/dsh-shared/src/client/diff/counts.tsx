import { formatCount } from '../translate.ts'

export function Counts({ files }: { files: readonly { added: number; removed: number }[] }) {
  const total = (side: 'added' | 'removed') => formatCount(files.reduce((sum, file) => sum + file[side], 0))
  return (
    <span className="hl-counts">
      <span>+{total('added')}</span> <span>−{total('removed')}</span>
    </span>
  )
}
