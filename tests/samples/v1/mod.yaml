name: "Nieve"
on: true
version: 1
