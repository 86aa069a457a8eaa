# The web profile of this wheel has three faults of its own, with no plugin installed.

# It names the Office kit, which is a separate download.
- { id: office-to-pdf, disabled: true }
# With this row on, an open page goes blank when the host restarts.
- { id: client-hmr, disabled: true }
# The directory picker's package lies where the workspace controller does not look. This row stays on.
- id: workspace-controller
  disabled: !!js |
    (globalThis.directoryPickerHook ??= process.getBuiltinModule('node:module').registerHooks({
      resolve: (name, context, next) => next(name, name !== '@deepseek-ai/dsh-host-directory-picker' ? context
        : { ...context, parentURL: 'file:///snapshot/node/node_modules/@deepseek-ai/dsh/node_modules/@deepseek-ai/dsh-host-directory-picker-browse/package.json' }),
    }), false)
