import { DiffView, type ReviewActions, type ReviewState, VisibleText } from '@hashline/dsh-shared/client'
import { memo, type ReactNode } from 'react'
import type { Preview } from '../protocol.ts'
import { useTranslate } from './translate.ts'

interface Props extends ReviewState {
  preview: Preview
  actions: ReviewActions
}

/** Memoized, so that typing the main comment does not draw a long preview again. */
export const PreviewView = memo(({ preview: { effect, otherArguments }, actions, ...state }: Props) => {
  const t = useTranslate()
  if (!effect && !otherArguments.length) return <p>{t('noDetails')}</p>
  return (
    <>
      {effect?.kind === 'changes' && (
        <>
          {effect.isUndo && <p className="hla-undo">{t('undo')}</p>}
          {effect.files.length ? (
            <DiffView files={effect.files} actions={actions} state={state} />
          ) : (
            <p>{t('noChanges')}</p>
          )}
        </>
      )}
      {(effect?.kind === 'command' || otherArguments.length > 0) && (
        <dl className="hla-fields">
          {effect?.kind === 'command' && (
            <>
              <Field name={t('folder')}>{effect.folder ? <Name text={effect.folder} /> : t('shellFolder')}</Field>
              <Field name={t('command')} isBlock>
                <pre className="hla-code">
                  <VisibleText text={effect.command} kind="command" />
                </pre>
              </Field>
            </>
          )}
          {/* The model chooses these names, so they must not look like the labels above. */}
          {otherArguments.map(([name, value]) => (
            <Field key={name} name={<Name text={name} />}>
              <code>
                <VisibleText text={value} kind="code" />
              </code>
            </Field>
          ))}
        </dl>
      )}
    </>
  )
})

function Field({ name, isBlock, children }: { name: ReactNode; isBlock?: boolean; children: ReactNode }) {
  return (
    <div className={isBlock ? 'hla-field hla-block' : 'hla-field'}>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  )
}

function Name({ text }: { text: string }) {
  return (
    <code>
      <VisibleText text={text} kind="name" />
    </code>
  )
}
