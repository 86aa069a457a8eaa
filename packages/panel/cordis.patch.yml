- insert:
    - id: muster-panel
      name: '@dsh-muster/panel'
