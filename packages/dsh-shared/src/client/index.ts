import diffStyles from './diff/diff.css'
import textStyles from './text.css'

export { Chevron } from './chevron.tsx'
export { appendTo, type Composer, focusComposer, useComposer, useFocusOnClose } from './composer.ts'
export { Counts } from './diff/counts.tsx'
export { DiffView } from './diff/diff-view.tsx'
export { type FoundFile, FoundView } from './diff/found-view.tsx'
export {
  type DiffFile,
  type Extras,
  type LineComment,
  type ReviewActions,
  type ReviewState,
  withComment,
} from './diff/model.ts'
export { type Context, type Envelope, fillSlot, type SessionProps } from './dsh.ts'
export { handFocusTo, isFocusLost } from './focus.ts'
export { causeOf, HostHalf, Refusal } from './host-half.ts'
export { formatCount, type Translate, TranslateContext, useTranslate } from './translate.ts'
export { VisibleText } from './visible-text.tsx'
export { sharedWords } from './words.ts'

/** For everything inside an element of class `hl-root`. */
export const sharedStyles = textStyles + diffStyles
