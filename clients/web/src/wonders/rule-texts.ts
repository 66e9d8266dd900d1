/**
 * Short explanations of the 7 Wonders rules, shared by the board's help, the lessons and the rules
 * page.
 */
import { WonderPower, type SevenWondersEffect } from "croupier-client";
import { words } from "../language";

export const ruleTexts = {
  turn: words(
    "All players pick a card at the same time, and either build it, use it for a stage of their wonder, or discard it for 3 coins. Then each passes the rest of the hand on.",
    "همه هم‌زمان یک کارت برمی‌گزینند و آن را می‌سازند، یا برای یک مرحله از بنایشان به کار می‌برند، یا دور می‌اندازند و ۳ سکه می‌گیرند. سپس هر کس بقیهٔ دستش را به همسایه می‌دهد.",
  ),
  goods: words(
    "Goods are not used up: what a city makes, it has again on every turn.",
    "کالاها مصرف نمی‌شوند: هرچه شهر تولید می‌کند در هر نوبت دوباره در دسترس است.",
  ),
  trade: words(
    "What you lack, you can buy from your two neighbours, who cannot refuse. They sell what their board and their brown and grey cards make, each once a turn.",
    "آنچه کم دارید را می‌توانید از دو همسایه‌تان بخرید و آن‌ها نمی‌توانند نه بگویند. هرچه صفحه و کارت‌های قهوه‌ای و خاکستری‌شان تولید کند، در هر نوبت یک بار، فروختنی است.",
  ),
  chains: words(
    "A card with a chain is free if your city has the card that the chain names.",
    "کارتی که زنجیر دارد رایگان است اگر کارتِ نام‌برده در زنجیر را ساخته باشید.",
  ),
  stages: words(
    "Stages are built in order, in any age. For each you pay its cost and put any card of your hand face down under the board.",
    "مرحله‌ها به ترتیب و در هر دورانی ساخته می‌شوند. برای هر مرحله هزینه‌اش را می‌پردازید و کارتی دلخواه از دستتان را به پشت زیر صفحه می‌گذارید.",
  ),
  shields: words(
    "At the end of each age you compare shields with each neighbour. More shields win 1, 3 or 5 points, by the age, and fewer lose 1.",
    "در پایان هر دوران سپرهایتان با هر همسایه سنجیده می‌شود. سپر بیشتر، بسته به دوران، ۱، ۳ یا ۵ امتیاز می‌آورد و سپر کمتر ۱ امتیاز کم می‌کند.",
  ),
  science: words(
    "Each of the three science symbols scores its count times itself, and each full set of three scores 7 more. So 2 gears, 1 tablet and 1 compass make 4 + 1 + 1 + 7 = 13.",
    "امتیاز هر یک از سه نماد دانش برابر است با تعداد آن ضرب در خودش، و هر دستهٔ کاملِ سه‌تایی ۷ امتیاز دیگر دارد. پس دو چرخ‌دنده (۴)، یک لوح (۱) و یک پرگار (۱) با یک دستهٔ کامل (۷) می‌شود ۱۳.",
  ),
  coins: words(
    "Coins pay for some cards and for the neighbours' goods. At the end, every 3 coins are a point.",
    "با سکه برخی کارت‌ها و کالاهای همسایه‌ها را می‌خرید. در پایان هر ۳ سکه یک امتیاز است.",
  ),
  guilds: words(
    "Purple cards are guilds. They come only in age 3, and most score for what your neighbours have built.",
    "کارت‌های بنفش صنف‌اند. تنها در دوران ۳ می‌آیند و بیشترشان برای ساخته‌های همسایه‌ها امتیاز می‌دهند.",
  ),
  goal: words(
    "After three ages of six turns, the most points win. In a tie, the most coins win.",
    "پس از سه دورانِ شش‌نوبتی بیشترین امتیاز می‌برد. در تساوی، هر که سکهٔ بیشتری دارد برنده است.",
  ),
  pile: words(
    "Discarded cards, and those left over after an age, lie here face down. Only Halikarnassos may build from them.",
    "کارت‌های دورانداخته و باقی‌ماندهٔ هر دوران به پشت اینجا می‌مانند. تنها هالیکارناسوس می‌تواند از آن‌ها بسازد.",
  ),
};

const POWERS: Record<WonderPower, string> = {
  [WonderPower.UNSPECIFIED]: "",
  [WonderPower.FREE_BUILD]: words(
    "Once in each age, its owner may build a card from the hand for nothing.",
    "صاحبش در هر دوران یک بار می‌تواند کارتی از دستش را رایگان بسازد.",
  ),
  [WonderPower.COPY_GUILD]: words(
    "At the end, its owner also scores the best guild that a neighbour built.",
    "در پایان، صاحبش امتیاز بهترین صنف همسایه‌ها را هم می‌گیرد.",
  ),
  [WonderPower.REVIVE]: words(
    "At the end of that turn, its owner looks through the discard pile and may build one card from it for nothing.",
    "در پایان همان نوبت، صاحبش دورریخته‌ها را می‌بیند و می‌تواند یکی را رایگان بسازد.",
  ),
  [WonderPower.SEVENTH_CARD]: words(
    "Its owner also plays the last card of each age, which the others discard.",
    "صاحبش آخرین کارت هر دوران را هم، که دیگران دور می‌اندازند، بازی می‌کند.",
  ),
  [WonderPower.FIRST_OF_COLOUR_FREE]: words(
    "From then on, a card is free if the city has none of its colour.",
    "از آن پس، کارتی که شهر از رنگش هیچ ندارد رایگان است.",
  ),
  [WonderPower.FIRST_OF_AGE_FREE]: words(
    "From then on, a card that is built in an age's first turn is free.",
    "از آن پس، کارتی که در نوبت نخست هر دوران ساخته شود رایگان است.",
  ),
  [WonderPower.LAST_OF_AGE_FREE]: words(
    "From then on, a card that is built in an age's sixth turn is free.",
    "از آن پس، کارتی که در نوبت ششم هر دوران ساخته شود رایگان است.",
  ),
};

export function ruleOfEffect({ kind }: SevenWondersEffect): string {
  switch (kind.case) {
    case "makes":
      return ruleTexts.goods;
    case "makesOneOf":
      return words(
        "It makes one of them each turn, whichever is needed.",
        "در هر نوبت یکی از آن‌ها را، هر کدام که لازم باشد، تولید می‌کند.",
      );
    case "discount":
      return words(
        "The lower price holds from the next turn on.",
        "بهای کمتر از نوبت بعد برقرار است.",
      );
    case "coins":
    case "coinsPer":
      return words("The coins come once, when it is built.", "سکه‌ها یک بار، هنگام ساختن، می‌رسد.");
    case "shields":
      return ruleTexts.shields;
    case "science":
      return ruleTexts.science;
    case "power":
      return POWERS[kind.value];
    default:
      return words("The points count at the end.", "امتیازش در پایان شمرده می‌شود.");
  }
}
