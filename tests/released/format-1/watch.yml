smtp:
  host: 127.0.0.1
  port: 2525
  from: Watch <watch@example.org>
  user: watch
  password_env: SMTP_PASSWORD
watches:
  - name: mayor
    url: http://127.0.0.1:8000/
    text: Boris Petrić
    kind: person
    language: sr
    depth: 3
    max_pages: 50
    max_time: 90s
    same_site: false
    every: 30m
    context: 20
    email: [me@example.org, you@example.org]
    save_to: hits
  - url: http://127.0.0.1:8000/
    query: RFC <NB>
  - url: http://127.0.0.1:8000/
    graph: tool.grf
    dictionaries: [tools.dic]
  - url: http://127.0.0.1:8000/
    text: Boris Petrić
