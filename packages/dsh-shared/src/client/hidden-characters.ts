/** Controls, format and bidirectional marks, lone surrogates, and whatever looks like a space or like nothing. */
const HIDDEN = String.raw`[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]`
const hiddenRunExcept = (plain: string) => new RegExp(`((?:(?![${plain}])${HIDDEN})+)`, 'u')
const HIDDEN_RUN = hiddenRunExcept(' \t\n')
const HIDDEN_RUN_IN_LINE = hiddenRunExcept(' ')

export function countHidden(text: string): number {
  return text.split(HIDDEN_RUN).reduce((count, part, index) => count + (index % 2 ? part.length : 0), 0)
}

/** Even items are plain text. Odd items name the hidden characters that stood between them. */
export function revealHidden(text: string, isOneLine: boolean): string[] {
  return text
    .split(isOneLine ? HIDDEN_RUN_IN_LINE : HIDDEN_RUN)
    .map((part, index) => (index % 2 ? Array.from(part, nameOf).join('') : part))
}

function nameOf(character: string): string {
  if (character === '\r') return '⟨CR⟩'
  return `⟨U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}⟩`
}
