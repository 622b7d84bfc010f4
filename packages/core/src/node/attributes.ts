import { createRequire } from 'node:module'
import type * as Xattr from '@napi-rs/xattr'

/** Linux keeps a file's ACL in this attribute. A new file has one if its folder has a default ACL. */
const ACL = 'system.posix_acl_access'
/** These vouch for the old content, and any write would drop or renew them. */
const CONTENT_BOUND = ['security.capability', 'security.evm', 'security.ima']

const load = createRequire(import.meta.url)

/** Gives `to` the extended attributes and the ACL of `from`. False if it cannot. */
export function copyAttributes(from: string, to: string): boolean {
  if (process.platform === 'win32') return true
  try {
    // Loaded here, so that a call that only reads does not pay for it.
    const xattr = load('@napi-rs/xattr') as typeof Xattr
    const names = listAttributes(xattr, from).filter((name) => !CONTENT_BOUND.includes(name))
    if (!names.includes(ACL) && listAttributes(xattr, to).includes(ACL)) xattr.removeAttributeSync(to, ACL)
    for (const name of names) {
      const value = xattr.getAttributeSync(from, name)
      if (!value) return false
      // A security label is usually right already, and setting one takes a privilege.
      if (!xattr.getAttributeSync(to, name)?.equals(value)) xattr.setAttributeSync(to, name, value)
    }
    return true
  } catch {
    return false
  }
}

function listAttributes(xattr: typeof Xattr, path: string): string[] {
  try {
    return xattr.listAttributesSync(path)
  } catch (error) {
    // The file system has none. The library's errors carry no code.
    if (/not (supported|implemented)/i.test(String(error))) return []
    throw error
  }
}
