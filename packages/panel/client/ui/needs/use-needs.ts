import { useMemo } from 'react'
import type { NeedRow } from '../../../src/protocol.ts'
import { listed } from '../../present/needs.ts'
import { useLive, useView } from '../services.ts'

/** What needs the person in any conversation, less what they have dismissed. */
export function useNeeds(): NeedRow[] {
  const { needs } = useLive().snapshot
  const { dismissed } = useView()
  return useMemo(() => listed(needs, dismissed), [needs, dismissed])
}
