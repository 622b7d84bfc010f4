import { parentPort } from 'node:worker_threads'
import type { LanguageName } from './file-names.ts'
import { judge } from './judge.ts'
import { editOf } from './lines.ts'
import type { CheckJob } from './runner.ts'
import type { Language } from './types.ts'

const LANGUAGES: Record<LanguageName, () => Promise<Language>> = {
  javascript: async () => (await import('./languages/javascript.ts')).javascript,
  component: async () => (await import('./languages/component.ts')).component,
  ruby: async () => (await import('./languages/ruby.ts')).ruby,
  php: async () => (await import('./languages/php.ts')).php,
  shell: async () => (await import('./languages/shell.ts')).shell,
  python: async () => (await import('./languages/python.ts')).python,
  rust: async () => (await import('./languages/rust.ts')).rust,
  go: async () => (await import('./languages/go.ts')).go,
  java: async () => (await import('./languages/java.ts')).java,
  json: async () => (await import('./languages/json.ts')).json,
  yaml: async () => (await import('./languages/yaml.ts')).yaml,
  toml: async () => (await import('./languages/toml.ts')).toml,
  c: async () => (await import('./languages/c.ts')).c,
  csharp: async () => (await import('./languages/c.ts')).csharp,
}

async function check(job: CheckJob): Promise<void> {
  const language = await LANGUAGES[job.language]()
  const report = await judge(language, job.path, editOf(job))
  if (parentPort) parentPort.postMessage({ report })
  // It must have left before the next check, which may never end.
  else await new Promise((sent) => process.send!({ report }, sent))
}

let queue = Promise.resolve()
// A parser that throws ends the worker, so no later check meets what it left behind.
const onJob = (job: CheckJob) => void (queue = queue.then(() => check(job)).catch(() => process.exit(1)))
if (parentPort) parentPort.on('message', onJob)
else process.on('message', onJob)
