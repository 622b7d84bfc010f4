import type { Context } from './context.ts'

const lostFeatures = new WeakMap<Context, Set<string>>()

/** Says once, in DSH's log, that a plugin does without a feature on this host. */
export function doWithout(ctx: Context, feature: string, cause: unknown): undefined {
  const lost = lostFeatures.get(ctx) ?? new Set()
  if (!lost.has(feature)) ctx.logger.warn(`Hashline cannot ${feature} on this DSH: ${String(cause)}`)
  lostFeatures.set(ctx, lost.add(feature))
}

/** A host of a shape that is not known costs the feature, and no more. */
export function optional<Value>(ctx: Context, feature: string, attempt: () => Value): Value | undefined {
  try {
    return attempt()
  } catch (error) {
    return doWithout(ctx, feature, error)
  }
}
