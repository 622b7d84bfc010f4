const TAB_WIDTH = 4

/** The columns of indentation that a byte or a UTF-16 code stands for: 0 unless it is a space or a tab. */
export const indentStep = (code: number | undefined): number => (code === 0x20 ? 1 : code === 0x09 ? TAB_WIDTH : 0)
