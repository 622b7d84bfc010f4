import { serveHistory } from '@hashline/history'

serveHistory()
