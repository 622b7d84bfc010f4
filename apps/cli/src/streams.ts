// The standard streams. `hook` loads this for every event, so it imports nothing.

const COLOURS = { '+': 'green', '-': 'red' } as const

/** Control codes, line breaks among them, and the marks that make a terminal reorder text. */
const UNSAFE = /(?!\t)[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu

/** One line that cannot steer a terminal. */
export const visible = (text: string): string =>
  text.replaceAll(UNSAFE, (character) => {
    const code = character.charCodeAt(0).toString(16).padStart(2, '0')
    return `\\${code.length > 2 ? 'u' : 'x'}${code}`
  })

/** A pipe gets the text exactly. A terminal gets a diff in colour, and no control code from a file. */
export function print(stream: NodeJS.WriteStream, text: string, isDiff = false): void {
  if (!stream.isTTY) return void stream.write(`${text}\n`)
  const { styleText } = process.getBuiltinModule('node:util')
  const lines = text.split('\n').map((line) => {
    const sign = line[0]
    return isDiff && (sign === '+' || sign === '-')
      ? styleText(COLOURS[sign], visible(line), { stream })
      : visible(line)
  })
  stream.write(`${lines.join('\n')}\n`)
}

export const warn = (message: string): void => print(process.stderr, `hashline: ${visible(message)}`)

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))

/** Undefined if there are more than `maxBytes`. A terminal gives none. */
export async function stdinBytes(maxBytes: number): Promise<Buffer | undefined> {
  const chunks: Buffer[] = []
  let size = 0
  for await (const chunk of process.stdin.isTTY ? [] : (process.stdin as AsyncIterable<Buffer>)) {
    size += chunk.length
    if (size > maxBytes) return undefined
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

/** A reader such as `head` may stop listening, and a terminal may close. Neither is a failure of the work. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && !stream.isTTY) throw error
    })
  }
}
