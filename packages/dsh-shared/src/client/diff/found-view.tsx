import { type CSSProperties, Fragment } from 'react'
import { VisibleText } from '../visible-text.tsx'

export interface FoundFile {
  path: string
  rows: { line: number; text: string; isMatch: boolean }[]
}

/** The rows of a search, in the dress of a diff. */
export function FoundView({ files }: { files: readonly FoundFile[] }) {
  return (
    <div className="hl-diff">
      {files.map(({ path, rows }) => (
        <div key={path} className="hl-file">
          <div className="hl-file-head">
            <code>
              <VisibleText text={path} kind="name" />
            </code>
          </div>
          <div className="hl-hunks" style={{ '--hl-digits': String(rows.at(-1)?.line).length } as CSSProperties}>
            {rows.map(({ line, text, isMatch }, index) => (
              <Fragment key={line}>
                {index > 0 && rows[index - 1]!.line < line - 1 && <div className="hl-skip" />}
                <div className={isMatch ? 'hl-row hl-match' : 'hl-row'}>
                  <span className="hl-gutter">
                    <span>{line}</span> <span>{isMatch && '›'}</span>
                  </span>
                  <span className="hl-text">
                    <VisibleText text={text} kind="code" />
                  </span>
                </div>
              </Fragment>
            ))}
          </div>
        </div>
      ))}
    </div>
  )
}
