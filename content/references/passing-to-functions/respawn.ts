function respawn(who: { health: number; lives: number }) {
  who.lives--;
  who = { health: 100, lives: 3 };
}

let hero = { health: 0, lives: 3 };
respawn(hero);
console.log(hero.health, hero.lives);
