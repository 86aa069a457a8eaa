import { server } from './v1/plugin.ts'
import { setup } from './v2/plugin.ts'

/** OpenCode 1 calls `server`, and OpenCode 2 calls `setup`. */
export default { id: 'muster-delegations', server, setup }
