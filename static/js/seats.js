// On the set-up page, offers only the seats that there are with the chosen number of players.
function offerSeats() {
  const players = document.querySelector("[name=players]:checked")?.value;
  const seats = [...document.querySelectorAll("[data-players]")];
  for (const seat of seats)
    seat.hidden = Boolean(players) && !seat.dataset.players.split(" ").includes(players);
  if (seats.some((seat) => seat.hidden && seat.control.checked)) seats[0].control.checked = true;
}

document.addEventListener("change", offerSeats);
addEventListener("pageshow", offerSeats);
