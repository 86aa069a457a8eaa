const ORIGINAL = Symbol.for('cordis.original')

/** A service without the proxy that cordis puts round it. */
export const unwrap = (service) => service[ORIGINAL] ?? service

/** Whether the nearest caller that is not cordis, Node or this file is an installed Muster package. */
function musterIsCalling() {
  const frames = new Error().stack.split('\n').slice(1)
  const caller = frames.find((frame) => frame.includes('/') && !/disguise\.ts|\/cordis\/|node:/.test(frame))
  return /@dsh-muster[/+]/.test(caller ?? '')
}

function descriptorOf(object, key) {
  return (
    object &&
    (Object.getOwnPropertyDescriptor(object, key) ?? descriptorOf(Object.getPrototypeOf(object), key))
  )
}

/** Takes a property away from Muster, or gives it `instead`. The host's own code still finds what was there. */
export function disguise(object, key, instead = () => undefined) {
  let { get, value } = descriptorOf(object, key) ?? {}
  Object.defineProperty(object, key, {
    configurable: true,
    get() {
      return musterIsCalling() ? instead() : get ? get.call(this) : value
    },
    set(next) {
      value = next
    },
  })
}
