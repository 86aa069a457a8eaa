import { bundle } from '@dsh-muster/tools/tsdown'

export default bundle({
  entry: {
    index: 'src/index.ts',
    'muster-verify': 'src/bin/muster-verify.ts',
    'verify-session': 'src/bin/verify-session.ts',
  },
})
