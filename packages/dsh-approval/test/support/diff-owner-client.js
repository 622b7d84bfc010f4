import { DiffView, sharedStyles, sharedWords, TranslateContext, withComment } from '@hashline/dsh-shared/client'
import { createElement as h, useMemo, useState } from 'react'
import { createRoot } from 'react-dom/client'

const button = (label, what) => h('button', { className: 'hl-link', onClick: () => window.pressed.push(what) }, label)
const extras = {
  inFileHeading: ({ path }) => button('Revert file', path),
  inHunkHeading: ({ id }, { path }) => button('Revert', `${path} ${id}`),
}
const loadFile = ({ path }) => window.fetchFile(path)

function Owner({ files }) {
  const [state, setState] = useState({ lineComments: [], viewed: [] })
  window.state = state
  const actions = useMemo(
    () => ({
      setComment: (line, text) =>
        setState((old) => ({ ...old, lineComments: withComment(old.lineComments, line, text) })),
      setViewed: (path, isViewed) =>
        setState((old) => ({
          ...old,
          viewed: isViewed ? [...old.viewed, path] : old.viewed.filter((p) => p !== path),
        })),
    }),
    [],
  )
  return h(DiffView, { files, actions, state, extras, loadFile })
}

const words = sharedWords[navigator.language.slice(0, 2)]
const t = (key, values) => words[key].replaceAll(/\{(\w+)\}/g, (_, name) => values[name])

/** `showDiff(files)` covers the page with the view, as a plugin that reviews past changes would use it. */
export function apply() {
  let root
  let shown = 0
  window.pressed = []
  window.showDiff = (files) => {
    if (!root) {
      const box = Object.assign(document.createElement('div'), { id: 'owner', className: 'hl-root' })
      box.style =
        'position:fixed;inset:0;z-index:9999;overflow:auto;padding:0 12px;background:var(--dsw-specific-input-major)'
      document.body.append(box, Object.assign(document.createElement('style'), { textContent: sharedStyles }))
      root = createRoot(box)
    }
    root.render(h(TranslateContext.Provider, { value: t }, h(Owner, { files, key: ++shown })))
  }
}
