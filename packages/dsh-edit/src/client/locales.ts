import { sharedWords, useTranslate } from '@hashline/dsh-shared/client'

const en = {
  read: 'Read',
  search: 'Search',
  edit: 'Edit',
  undo: 'Undo',
  running: 'In progress…',
  failed: 'Failed',
  nothingWritten: 'No change',
  warning: 'Warning',
  noMatches: 'No matches',
  oneMatch: '1 match',
  matches: '{count} matches',
  matchesInFiles: '{count} matches in {files} files',
  moreMatches: 'More matches were found than the agent was shown.',
  moreFiles: '{count} more files were changed.',
  result: 'Result',
  inspect: 'Inspect',
  openFile: 'Open file',
}

const zh: typeof en = {
  read: '读取',
  search: '搜索',
  edit: '编辑',
  undo: '撤销',
  running: '进行中…',
  failed: '失败',
  nothingWritten: '没有改动',
  warning: '警告',
  noMatches: '没有匹配',
  oneMatch: '1 处匹配',
  matches: '{count} 处匹配',
  matchesInFiles: '{files} 个文件中有 {count} 处匹配',
  moreMatches: '还有更多匹配未向智能体显示。',
  moreFiles: '还有 {count} 个文件有改动。',
  result: '结果',
  inspect: '查看详情',
  openFile: '打开文件',
}

export const dictionaries = { en: { ...sharedWords.en, ...en }, zh: { ...sharedWords.zh, ...zh } }

export type Word = keyof typeof en

export const useWords = useTranslate<Word>
