import type { KeyboardEvent, MouseEvent } from 'react'

const isOnButton = ({ target }: MouseEvent | KeyboardEvent): boolean =>
  target instanceof Element && target.closest('button') !== null

/**
 * A button that has done its job makes way for another, so the second half of a double click, or a key that is
 * held down, would act on something that the person never chose.
 */
export const IGNORE_REPEATS = {
  onClickCapture(event: MouseEvent): void {
    if (event.detail < 2 || !isOnButton(event)) return
    event.preventDefault()
    event.stopPropagation()
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (!event.repeat || !['Enter', 'Escape'].includes(event.key)) return
    if (event.key === 'Enter' && !isOnButton(event)) return
    event.preventDefault()
    event.stopPropagation()
  },
}
