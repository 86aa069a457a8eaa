- insert:
    - id: delegations
      name: '@dsh-muster/delegations'
