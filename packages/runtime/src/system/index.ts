// What differs between operating systems, each thing once. Nothing here may import DSH.
export { rename, renameSync, writeWhole } from './files.ts'
export { endTree, OWN_TREE } from './processes.ts'
export { outliveReaders } from './streams.ts'
