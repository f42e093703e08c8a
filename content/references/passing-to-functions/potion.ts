function healNumber(health: number) {
  health += 20;
}

function healHero(who: { health: number }) {
  who.health += 20;
}

const hero = { health: 50 };
healNumber(hero.health);
console.log(hero.health);
healHero(hero);
console.log(hero.health);
