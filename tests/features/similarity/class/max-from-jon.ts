import { exit, readFile, readLine } from "stepbook";

const ATTEMPTS = 5;

// Shows which letters are right.
function progress(a, b) {
    let shown = ['*', '*', '*', '*']
    for (let k = 0; k < 4; k++)
        if (a.charAt(k) == b.charAt(k)) shown[k] = a.charAt(k)
    return shown.join('')
}

function main() {
    let file = readLine('Enter the filename of the word database? ')
    let hidden = randomWord(file)
    console.log('Initiating modWordle')
    console.log('Word: ' + hidden)
    let done = false
    let n = 0
    while (n < ATTEMPTS && !done) {
        let typed = readLine('Guess ' + (n + 1) + ': ')
        if (typed.length == 4) {
            n++
            console.log('Progress: ' + progress(hidden, typed))
            done = typed == hidden
        }
        else console.log('Not the right length')
    }
    if (done) console.log('You win!! You guessed the word in ' + n + ' attempts.')
    else console.log('You lose! The word: ' + hidden)
}

function randomWord(file) {
    let all = readFile(file)
    if (all === undefined) {
        console.log('Unable to open ' + file + ' file.')
        console.log('Terminating the program...')
        exit()
    }
    let rows = all.split('\n')
    let bank = []
    for (let k = 0; k < rows.length; k++)
        if (rows[k].length > 0) bank.push(rows[k])
    return bank[Math.floor(Math.random() * bank.length)]
}

main()
