import type { Context } from '@hashline/dsh-shared/host'
import { layerFromEnvironment, layersUpTo } from './index.ts'
import { reshape } from './layer.ts'

const layers = layersUpTo(layerFromEnvironment())

export const inject = ['tools', 'fs', 'systemPrompt']

export function apply(ctx: Context): void {
  for (const layer of layers) layer.install?.(ctx)
}

export const underLayers = (ctx: Context): Context => layers.reduce(reshape, ctx)
