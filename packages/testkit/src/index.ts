export { type BareHost, createBareHost } from './bare-host.ts'
export {
  composerOf,
  launchBrowser,
  openPage,
  sendPrompt,
  shouldSkipBrowserTests,
  textIn,
  unfoldCalls,
} from './browser.ts'
export { type BootOptions, Dsh, type WebServer } from './dsh.ts'
export { escalated } from './escalation.ts'
export { addFileTools } from './file-tools.ts'
export { CODE_MODE, HOST, isEarlyHost } from './host.ts'
export { type ScriptedAgent, type ScriptedModel, textOf, type ToolCall } from './model.ts'
export { pack } from './pack.ts'
export { Project } from './project.ts'
export { anchorOf, replaceRow } from './rows.ts'
export { type Conversation, type LoggedEvent, WebApp } from './web-app.ts'
