unspent: 3
coins: 41
continues: 5
plays:
  coffee: 4
  estrellitas: 3
  selva: 7
version: 1
