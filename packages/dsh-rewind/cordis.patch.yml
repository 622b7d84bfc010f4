- insert:
    - id: hashline-rewind
      name: '@hashline/dsh-rewind'
