// Gives DSH's file system the opaque versions of one on another machine. It is good for reading only.

export const inject = ['fs']

export function apply(ctx) {
  const prototype = Object.getPrototypeOf(ctx.fs)
  const { stat } = prototype
  prototype.stat = async function (...args) {
    const info = await stat.apply(this, args)
    return info && { ...info, version: `remote:${info.version}` }
  }
}
