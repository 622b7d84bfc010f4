// Only DSH 0.1.0-rc.8 is installed. A layer makes that real host look to our plugins like a later release,
// following the files of deepseek-ai/deepseek-harness that it names.

import type { Layer } from './layer.ts'
import { newest } from './newest.ts'
import { unknown } from './unknown.ts'
import { v015 } from './v0.1.5.ts'
import { v017 } from './v0.1.7.ts'

/** Each goes on top of those before it. */
const LAYERS = { '0.1.5': v015, '0.1.7': v017, newest, unknown }

export type LayerName = keyof typeof LAYERS
export const LAYER_NAMES = Object.keys(LAYERS) as LayerName[]

/** `DSH_LAYER` puts every DSH that a test starts under that layer. */
export function layerFromEnvironment(): LayerName | undefined {
  const name = process.env.DSH_LAYER || undefined
  if (name === undefined || Object.hasOwn(LAYERS, name)) return name as LayerName | undefined
  throw new Error(`DSH_LAYER is ${name}, and must be one of ${LAYER_NAMES.join(', ')}`)
}

export function layersUpTo(name: LayerName | undefined): Layer[] {
  return Object.values(LAYERS).slice(0, name ? LAYER_NAMES.indexOf(name) + 1 : 0)
}
