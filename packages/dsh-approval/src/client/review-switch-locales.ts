export const SWITCH_NAMESPACE = 'hashline-approval-switch'

const en = {
  label: 'Review edits',
  labelUnderNever: 'Review edits (no effect)',
  hint: 'Asks you before every file edit in this conversation. Shell commands are not covered, and can still change files.',
  hintUnderNever:
    'Has no effect now: this access mode has approval policy “never”, so edits are written without asking. Shell commands are never covered.',
  failed: 'Not switched ({cause})',
}

const zh: typeof en = {
  label: '审阅修改',
  labelUnderNever: '审阅修改（不生效）',
  hint: '本对话中每次修改文件前都会先询问你。不包括 Shell 命令，它们仍可修改文件。',
  hintUnderNever: '当前不生效：此访问模式的审批策略为 never，修改会直接写入，不再询问。Shell 命令始终不在审阅范围内。',
  failed: '切换失败（{cause}）',
}

export const switchDictionaries = { en, zh }

export type SwitchTranslate = (key: keyof typeof en, parameters?: Record<string, string>) => string
