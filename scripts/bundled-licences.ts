import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Options } from 'tsup'

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/

function noticeOf(folder: string): string {
  const { name, version, license, author, repository } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry))
  const origin = author ? `By ${author.name ?? author}` : `From ${repository.url ?? repository}`
  const text = file ? readFileSync(join(folder, file), 'utf8') : `${origin}, under the ${license} licence.`
  return `${name} ${version} (${license})\n\n${text.trim()}\n`
}

/** Writes the licences of the packages in a bundle beside it. */
export const bundledLicences: NonNullable<Options['esbuildPlugins']>[number] = {
  name: 'bundled-licences',
  setup(build) {
    build.onEnd(({ metafile }) => {
      const inputs = Object.values(metafile?.outputs ?? {}).flatMap((output) => Object.keys(output.inputs))
      const folders = new Set(inputs.flatMap((input) => PACKAGE_FOLDER.exec(input) ?? []))
      if (!folders.size) return
      const outDir = build.initialOptions.outdir!
      mkdirSync(outDir, { recursive: true })
      writeFileSync(join(outDir, 'THIRD-PARTY-LICENSES.txt'), Array.from(folders, noticeOf).sort().join('\n---\n\n'))
    })
  },
}
