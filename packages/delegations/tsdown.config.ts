import { bundle } from '@dsh-muster/tools/tsdown'

export default bundle({ entry: ['src/index.ts', 'src/archive.ts'] })
