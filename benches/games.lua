-- For wrk: plays the number of whole games against Hard that follows `--`, each with its result
-- page, then exits. An answer does not say which request it belongs to, but its cookie's name tells
-- the game. Five of a kind is filled last, so no joker ever forbids a box.

local BOXES = {
  "ones", "twos", "threes", "fours", "fives", "sixes", "three-kind", "four-kind", "full-house",
  "small-straight", "large-straight", "chance", "five-kind",
}

local waiting, moves_made, games_left = {}, {}, 0

---@param args string[]
function init(args)
  games_left = tonumber(args[1])
end

---@return string
function request()
  return table.remove(waiting) or wrk.format("POST", "/new", nil, "game=computer&level=hard")
end

---@param status integer
---@param headers table<string, string>
function response(status, headers)
  if status ~= 303 then
    return
  end
  local game, link = headers["set-cookie"]:match("^[^=]+"), headers["location"]
  local made = moves_made[game] or 0
  local box = BOXES[math.floor(made / 2) + 1]
  if box then
    moves_made[game] = made + 1
    local form = made % 2 == 0 and "move=roll" or "move=" .. box .. "&confirm=" .. box
    table.insert(waiting, wrk.format("POST", link, nil, form))
  else
    moves_made[game], games_left = nil, games_left - 1
    table.insert(waiting, wrk.format("GET", link))
    if games_left == 0 then
      print("all games played")
      os.exit(0)
    end
  end
end
