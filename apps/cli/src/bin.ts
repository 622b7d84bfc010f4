#!/usr/bin/env node
// Nothing else is loaded until Node is known to be new enough for it.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number)

if (major >= 24 || (major === 22 && minor >= 19)) {
  // Node 22 calls `node:sqlite` experimental on every start, which would end up in agents' results.
  process.removeAllListeners('warning')
  process.getBuiltinModule('node:module').enableCompileCache()
  suspendBetweenTransactions()
  void import('./program.ts').then(({ main }) => main())
} else {
  console.error(`hashline needs Node 22.19+ or 24+, and this is ${process.version}.`)
  process.exitCode = 3
}

/**
 * A process that Ctrl-Z stopped inside a transaction would keep all others from the store.
 * Transactions are synchronous, so a listener runs only between them. It then raises the signal unheard.
 */
function suspendBetweenTransactions(): void {
  let pending: NodeJS.Immediate | undefined
  function suspend(): void {
    process.off('SIGTSTP', suspendSoon)
    process.kill(process.pid, 'SIGTSTP')
    process.on('SIGTSTP', suspendSoon)
  }
  function suspendSoon(): void {
    clearImmediate(pending)
    pending = setImmediate(suspend)
  }
  // The job may have been resumed while the transaction ran.
  process.on('SIGTSTP', suspendSoon).on('SIGCONT', () => clearImmediate(pending))
}
