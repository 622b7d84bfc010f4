import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Context } from '@hashline/dsh-shared/host'

type Listener = (this: unknown, ...args: never[]) => unknown

/** How one release of DSH differs from the one before it. */
export interface Layer {
  /** For each service, the members that a plugin finds in place of the real ones. */
  services?: Record<string, (service: never, ctx: Context) => object>
  /** For each event, what stands between the host and a plugin's listener. */
  listeners?: Record<string, (listener: never) => Listener>
  /** Runs as a plugin of its own, for what the release adds to the host. */
  install?(ctx: Context): void
  /** Rows of a Cordis patch. */
  patch?: object[]
}

export const NOTES_FILE = 'layer-notes.jsonl'

/** Leaves something that happened inside the host for `Dsh.notes`. */
export function note(kind: string, value: unknown): void {
  appendFileSync(join(process.env.DSH_HOME!, NOTES_FILE), `${JSON.stringify({ kind, value })}\n`)
}

/** Not a copy, since Cordis's contexts and services are proxies that know who is calling. */
function withMembers<Base extends object>(base: Base, members: object): Base {
  return new Proxy({} as Base, {
    get(_target, name) {
      if (Object.hasOwn(members, name)) return Reflect.get(members, name) as unknown
      const value: unknown = Reflect.get(base, name)
      return typeof value === 'function' && name !== 'logger' ? value.bind(base) : value
    },
  })
}

/** The context as a plugin would find it on that release. */
export function reshape(ctx: Context, layer: Layer): Context {
  const { services = {}, listeners = {} } = layer
  const reshapeService = (name: string, service: object | undefined) =>
    service && services[name] ? withMembers(service, services[name](service as never, ctx)) : service
  const members = {
    get: (name: string) => reshapeService(name, ctx.get(name as never)),
    on: (name: string, listener: never, options?: object) =>
      ctx.on(name as never, (listeners[name]?.(listener) ?? listener) as never, options),
    inject: (names: string[], start: (scope: Context) => void) =>
      ctx.inject(names, (scope) => start(reshape(scope, layer))),
  }
  for (const name of Object.keys(services)) {
    Object.defineProperty(members, name, { get: () => reshapeService(name, Reflect.get(ctx, name) as object) })
  }
  return withMembers(ctx, members)
}
