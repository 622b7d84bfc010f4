import type { TableRow } from '../table.ts'

const ROW_HEIGHT = 24
const LABEL_WIDTH = 300
const LONGEST_BAR = 460

/** One bar for each row's 'Times faster', against a line where both tools take the same time. */
export function drawChart(rows: readonly TableRow[]): string {
  const height = (rows.length + 2) * ROW_HEIGHT
  const pixelsPerTime = LONGEST_BAR / Math.max(...rows.map((row) => Number(row['Times faster'])))
  const even = LABEL_WIDTH + Math.round(pixelsPerTime)
  const bars = rows.map((row, index) => {
    const times = Number(row['Times faster'])
    const y = (index + 1.5) * ROW_HEIGHT
    const width = Math.round(times * pixelsPerTime)
    return `<text x="${LABEL_WIDTH - 10}" y="${y + 13}" text-anchor="end">${row.Work}, ${Number(row.Lines).toLocaleString('en')} lines</text>
<rect x="${LABEL_WIDTH}" y="${y}" width="${width}" height="17" fill="${times < 1 ? '#d1242f' : '#1a7f37'}"/>
<text x="${Math.max(LABEL_WIDTH + width, even) + 6}" y="${y + 13}">${times.toFixed(times < 2 ? 2 : 1)}×</text>`
  })
  return `<svg xmlns="http://www.w3.org/2000/svg" width="820" height="${height}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="white"/>
<text x="${LABEL_WIDTH}" y="20" font-weight="bold">Times faster than DSH's built-in tools</text>
${bars.join('\n')}
<line x1="${even}" x2="${even}" y1="30" y2="${height - 10}" stroke="black" stroke-dasharray="3"/>
</svg>
`
}
