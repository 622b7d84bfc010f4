// Fakes of what later DSH releases' sources say. None of those releases runs here.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createBareHost } from '@hashline/testkit'
import { expect, onTestFinished, test, vi } from 'vitest'
import * as plugin from '../dist/host/index.js'

test('follows the workingDirectory service and the renumbered prompt', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'hashline-newer-'))
  mkdirSync(join(cwd, 'moved'))
  writeFileSync(join(cwd, 'moved/a.txt'), 'found\n')
  const host = await createBareHost(cwd)
  const { ctx } = host
  ctx.provide('workingDirectory', { ensure: async () => join(cwd, 'moved') })
  const systemPrompt = Object.getPrototypeOf(ctx.systemPrompt)
  systemPrompt.getSectionOrder = (name) => ({ TOOL_EDIT: 1300 })[name]
  const section = vi.spyOn(systemPrompt, 'section')
  const fiber = await ctx.plugin(plugin, { statePath: join(cwd, 'state.db') })
  onTestFinished(() => fiber.dispose().then(() => rmSync(cwd, { recursive: true })))

  expect(section).toHaveBeenCalledWith(expect.objectContaining({ order: 1301 }))
  expect(await host.call('hashline_read', { path: 'a.txt' }, { session: { header: { id: 'one', cwd } } })).toContain(
    '│found',
  )
})

test('names no DSH package whose version range could make a host skip it', () => {
  const { dependencies, peerDependencies } = JSON.parse(readFileSync(join(import.meta.dirname, '../package.json')))
  expect([dependencies, peerDependencies]).toEqual([undefined, undefined])
})
