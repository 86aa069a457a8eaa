import { bundle } from '@dsh-muster/tools/tsdown'

export default bundle()
