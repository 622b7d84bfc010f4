// The disk is full for any text that starts with NO ROOM.

import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'

export function apply() {
  const { writeSync } = fs
  fs.writeSync = (descriptor, bytes, ...rest) => {
    if (Buffer.from(bytes.slice(0, 7)).toString() !== 'NO ROOM') return writeSync(descriptor, bytes, ...rest)
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC', syscall: 'write' })
  }
  syncBuiltinESMExports()
}
