import { once } from 'node:events'
import { connect, createServer } from 'node:net'
import { pipeline } from 'node:stream'
import { onTestFinished } from 'vitest'

/** The network between a tab and DSH: one address through restarts, and a way to cut it. */
export async function startRelay(web) {
  const sockets = new Set()
  let isCut = false
  const server = createServer((socket) => {
    if (isCut) return socket.destroy()
    sockets.add(socket)
    pipeline(socket, connect(new URL(web.app.server.url).port, '127.0.0.1'), socket, () => sockets.delete(socket))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const relay = {
    url: `http://127.0.0.1:${server.address().port}`,
    cut: () => {
      isCut = true
      for (const socket of sockets) socket.destroy()
    },
    mend: () => (isCut = false),
  }
  onTestFinished(() => {
    relay.cut()
    server.close()
  })
  return relay
}
