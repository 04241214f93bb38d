name: kadmit-example
description: A replica limit, and a disruption budget that two resources share
runtime: nodejs
plugins:
  providers:
    - name: kadmit
      path: node_modules/.bin
