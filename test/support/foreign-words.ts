export const RUNEQUEST_WORDS =
  /\brunes?\b|runequest|passion|glorantha|season|sacred time|taboo|heroquest|\bcults?\b|adventurer|fumble|magic point|against \d+%/i;
