import { Command } from 'commander'
import type { DoctorOptions } from '../doctor/doctor.ts'
import { failedOn, type OutputOptions, print, printable } from './output.ts'

export const doctorCommand = (): Command =>
  printable(new Command('doctor'))
    .description('try Muster on your own dsh, in a scratch home and with a scripted model')
    .option('--dsh <command>', 'the dsh to try', process.env.DSH_BIN || 'dsh')
    .option('--packages <folder>', "install Muster from this folder's tarballs and not from npm")
    .action(async (options: OutputOptions & DoctorOptions) => {
      const { doctor } = await import('../doctor/doctor.ts')
      print(await doctor(options).catch(failedOn(options.dsh, { trials: [] })), options)
    })
