// Gives DSH's file system the opaque versions of one on another machine.

export const inject = ['fs']

export function apply(ctx) {
  const prototype = Object.getPrototypeOf(ctx.fs)
  const { stat, writeText } = prototype
  const disguised = (info) => info && { ...info, version: `remote:${info.version}` }
  prototype.stat = async function (...args) {
    return disguised(await stat.apply(this, args))
  }
  prototype.writeText = async function (target, text, guard, ...rest) {
    const own = guard?.version ? { ...guard, version: guard.version.replace('remote:', '') } : guard
    return disguised(await writeText.call(this, target, text, own, ...rest))
  }
}
